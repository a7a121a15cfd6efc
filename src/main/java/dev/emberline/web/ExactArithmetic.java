package dev.emberline.web;

import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Holds TeaVM's WebAssembly to Java's arithmetic. TeaVM computes −x as 0 − x, which loses the sign of a zero, so that becomes
 * x × −1. Its remainder of floating-point numbers is not exact, so that fails the build.
 */
public final class ExactArithmetic implements ClassHolderTransformer {
    private static final Set<MethodReference> ABSOLUTES = Set.of(
            new MethodReference(Math.class, "abs", float.class, float.class),
            new MethodReference(Math.class, "abs", double.class, double.class));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (type.getName().startsWith("dev.emberline.") && method.hasProgram()) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    block.forEach(instruction -> transform(instruction, method, context));
                }
            }
        }
    }

    private static void transform(Instruction instruction, MethodHolder method, ClassHolderTransformerContext context) {
        if (instruction instanceof NegateInstruction negation && isFloating(negation.getOperandType())) {
            BinaryInstruction product = new BinaryInstruction(BinaryOperation.MULTIPLY, negation.getOperandType());
            product.setFirstOperand(negation.getOperand());
            product.setSecondOperand(method.getProgram().createVariable());
            product.setReceiver(negation.getReceiver());
            negation.insertPrevious(minusOne(negation.getOperandType(), product.getSecondOperand()));
            negation.replace(product);
        } else if (instruction instanceof BinaryInstruction binary
                && binary.getOperation() == BinaryOperation.MODULO
                && isFloating(binary.getOperandType())) {
            context.getDiagnostics()
                    .error(
                            new CallLocation(method.getReference(), binary.getLocation()),
                            "TeaVM's % of floating-point numbers is not exact; use Numbers.fraction");
        } else if (instruction instanceof InvokeInstruction call && ABSOLUTES.contains(call.getMethod())) {
            call.setMethod(new MethodReference(
                    WasmMath.class.getName(), call.getMethod().getDescriptor()));
        }
    }

    private static boolean isFloating(NumericOperandType type) {
        return type == NumericOperandType.FLOAT || type == NumericOperandType.DOUBLE;
    }

    private static Instruction minusOne(NumericOperandType type, Variable receiver) {
        if (type == NumericOperandType.FLOAT) {
            FloatConstantInstruction constant = new FloatConstantInstruction();
            constant.setConstant(-1);
            constant.setReceiver(receiver);
            return constant;
        }
        DoubleConstantInstruction constant = new DoubleConstantInstruction();
        constant.setConstant(-1);
        constant.setReceiver(receiver);
        return constant;
    }
}
